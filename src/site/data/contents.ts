import type { MarkdownHeading } from 'astro';
import type { Link } from './links.ts';

/** The links beside a page of prose: its sections, or the other guides of its kind. */
export interface Contents {
  title: string;
  links: Link[];
}

export function contentsOf(headings: MarkdownHeading[]): Contents {
  const sections = headings.filter(({ depth }) => depth === 2);
  return { title: 'On this page', links: sections.map(({ text, slug }) => ({ text, url: `#${slug}` })) };
}
