import { toXml } from 'xast-util-to-xml';
import type { x } from 'xastscript';

export type XmlElement = ReturnType<typeof x> & { type: 'element' };

export function xmlResponse(root: XmlElement): Response {
  // A tool's name may hold what XML forbids in text and the serialiser lets through.
  const xml = toXml(root)
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replaceAll(']]>', ']]&gt;');
  return new Response(`<?xml version="1.0" encoding="utf-8"?>\n${xml}\n`, {
    headers: { 'Content-Type': 'application/xml' },
  });
}
