import { toXml } from 'xast-util-to-xml';
import type { x } from 'xastscript';

export type XmlElement = ReturnType<typeof x> & { type: 'element' };

export function xmlResponse(root: XmlElement): Response {
  // XML has no way to write these two characters, and a tool's name may hold them.
  const xml = toXml(root).replace(/[\ufffe\uffff]/g, '\ufffd');
  return new Response(`<?xml version="1.0" encoding="utf-8"?>\n${xml}\n`, {
    headers: { 'Content-Type': 'application/xml' },
  });
}
