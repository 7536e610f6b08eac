import { StaticPaths } from 'astro:static-paths';
import type { RouteData } from 'astro';
import { app } from 'astro/entrypoints/prerender';
import { href } from '../href.ts';

// This file alone drives Astro's compiled app, in the way that Astro's own prerender worker does. That interface is
// not a stable one, which is why package.json pins Astro.

const ORIGIN = import.meta.env.SITE ?? 'http://localhost';
const NOT_FOUND = '/404/';

export interface Page {
  pathname: string;
  route: RouteData;
}

/** `styles` lists each route's style sheets, as `compileSite` saved them. */
export function startApp(styles: [string, unknown][]): void {
  app.setInternals({ pagesByKeys: new Map(styles), entrySpecifierToBundleMap: new Map() } as never);
  app.setOptions({ settings: { scripts: [] }, logger: { options: { destination: { write() {} } } } } as never);
}

function hasParameter({ params }: RouteData, name: string): boolean {
  return params.includes(name) || params.includes(`...${name}`);
}

/** The pages of the current scope: those of one server, or those of the catalog as a whole. */
export function listPages(kind: 'server' | 'catalog'): Promise<Page[]> {
  const routes = app.manifest.routes.filter(
    ({ routeData }) => routeData.origin === 'project' && hasParameter(routeData, 'server') === (kind === 'server'),
  );
  app.routeCache.clearAll();
  const getComponentByRoute = (route: RouteData) => app.getComponentByRoute(route);
  return new StaticPaths({
    manifest: { ...app.manifest, routes },
    routeCache: app.routeCache,
    getComponentByRoute,
  }).getAll();
}

/** From the site's base. */
export function pagePath({ pathname, route }: Page): string {
  return `/${pathname}${route.type === 'page' ? '/' : ''}`.replace(/\/+/g, '/');
}

/** Whether a page belongs in the sitemap: data files, redirects and the 404 page do not. */
export function isListed(page: Page): boolean {
  return page.route.type === 'page' && pagePath(page) !== NOT_FOUND && !hasParameter(page.route, 'moved');
}

/** `file` is the page's path in the site's folder. */
export async function renderPage(page: Page): Promise<{ file: string; content: Uint8Array }> {
  const path = pagePath(page);
  const response = await app.render(new Request(new URL(href(path), ORIGIN)), { routeData: page.route });
  if (!response.ok && path !== NOT_FOUND) throw new Error(`${path} could not be rendered (${response.status}).`);
  const file = path === NOT_FOUND ? '404.html' : path.replace(/\/$/, '/index.html').slice(1);
  return { file, content: new Uint8Array(await response.arrayBuffer()) };
}
