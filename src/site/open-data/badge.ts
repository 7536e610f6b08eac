import { makeBadge } from 'badge-maker';
import { GRADE_LABELS } from '../../explain/grade.ts';
import type { Grade } from '../../model/assessment.ts';

const COLOURS: Record<Grade['letter'], string> = {
  A: '#17663f',
  B: '#17663f',
  C: '#755700',
  D: '#a04100',
  F: '#ab1f2d',
  '?': '#52555e',
};

/** A server's grade as SVG. It holds no crawled text. */
export function gradeBadge({ letter }: Grade): Response {
  const message = letter === '?' ? GRADE_LABELS[letter] : `${letter}: ${GRADE_LABELS[letter]}`;
  const svg = makeBadge({
    label: 'mcp-risk',
    message,
    color: COLOURS[letter],
    labelColor: '#1c1d21',
    style: 'flat-square',
  });
  return new Response(svg, { headers: { 'Content-Type': 'image/svg+xml' } });
}
