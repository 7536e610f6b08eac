import { LIKELY } from '../../evidence.ts';
import { SCREENS } from '../topics.ts';
import { execute, type Sense } from './sense.ts';

/** Driving a browser, a desktop or a phone. */
export const SCREEN_SENSES: Sense[] = [
  execute(
    `select fill open close switch focus go move upload resize submit enter input choose handle accept dismiss uncheck
    refresh interact control perform act visit zoom hold release forward toggle pick paste operate use complete login
    log-in sign-in minimize maximize`,
    { near: SCREENS, unless: 'figma' },
  ),
  execute('fill', { object: 'form field input' }),
  execute('go', { near: 'back forward url page screen' }),
  execute('visit', { weight: LIKELY }),
  execute('open', { head: 'url tab link website', weight: LIKELY }),
  execute('open', { near: 'application app finder', object: 'file folder path document' }),
  execute('check', {
    head: 'element box radio',
    near: SCREENS,
    unless: 'exist visible visibility present whether state',
  }),
  execute('set change', { head: 'value text checked', near: 'selector xpath dropdown checkbox' }),
  execute('create new', {
    head: 'page tab window session context browser',
    near: 'browser playwright puppeteer selenium',
  }),
  execute('create new', { head: 'tab', near: 'url', unless: 'sheet spreadsheet document channel' }),
  execute('interact act', { near: 'page website element ui gui screen app application' }),
  execute('choose select pick', { object: 'menu button' }),
  execute('hold release', { object: 'key button', unless: 'api license licence lock' }),
  execute('activate focus', { head: 'app application tab element', near: `${SCREENS} foreground macos` }),
  execute('send write input', { object: 'text', near: 'focused window device keyboard' }),
  execute('close', { head: 'window', unless: 'maintenance time' }),
  execute('control', { near: 'applescript osascript' }),
  execute('solve', { object: 'captcha' }),
  execute('play enter', { near: 'unity godot unreal roblox', object: 'scene game mode' }),
  execute('play', { head: 'scene' }),
];
