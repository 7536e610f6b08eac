import type { Category, Grade, Risk } from '../../model/assessment.ts';
import type { Completeness } from '../../model/traits.ts';

interface Linked {
  /** From the site's base. */
  path: string;
  /** The server's id. */
  server: string;
}

export interface ServerHit extends Linked {
  grade: Grade['letter'];
  extraction: Completeness;
  toolCount: number;
  /** The risk of its riskiest tool. A list that may hide tools is never low. */
  risk: Risk;
  /** Its first package, leaving out any that the registry credits to another repository. */
  package?: string;
}

export interface ToolHit extends Linked {
  tool: string;
  category: Category;
  risk: Risk;
  /** Set when it has a finding, which its risk does not reflect. */
  flagged?: true;
}

/** What a search result shows. */
export type Hit = ServerHit | ToolHit;
