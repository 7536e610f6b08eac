import { UNKNOWN } from './address.ts';
import { readOptions, valuesOf } from './command-line.ts';
import type { Launcher } from './launcher.ts';

const SWITCHES =
  /^(?:-[itdqP]+|-[evp].+|--(?:rm|interactive|tty|detach|init|privileged|read-only|quiet|publish-all|no-healthcheck|sig-proxy|oom-kill-disable))$/;
const VALUED =
  /^(?:-[it]*[evpuwlmha]|--(?:env|env-file|volume|volumes-from|mount|tmpfs|name|net|network|network-alias|publish|expose|user|userns|group-add|workdir|label|hostname|add-host|dns|entrypoint|platform|pull|restart|memory[\w-]*|cpu[\w-]*|pids-limit|ulimit|shm-size|gpus|device|runtime|cap-add|cap-drop|security-opt|ipc|pid|log-driver|log-opt|stop-timeout|stop-signal|attach|context))$/;
const IMAGE = /^((?:[a-z0-9.-]+(?::\d+)?\/)?[a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@(sha256:[0-9a-f]{64}))?$/;

export const docker: Launcher = {
  program: /^(?:docker|podman|nerdctl|finch)$/,
  identify(args) {
    const operands = readOptions(args, SWITCHES, VALUED)?.operands ?? [];
    const [subcommand, ...rest] = operands.slice(operands[0] === 'container' ? 1 : 0);
    const read = subcommand === 'run' ? readOptions(rest, SWITCHES, VALUED) : undefined;
    const [, name, tag, digest] = IMAGE.exec(read?.operands[0] ?? '') ?? [];
    if (!read || !name) return UNKNOWN;
    return {
      kind: 'docker',
      name,
      version: digest ?? tag,
      // Tags such as `1` and `1.4` move with each release.
      pinned: digest !== undefined || /^v?\d+\.\d+\.\d+/.test(tag ?? ''),
      ...(valuesOf(read, /^--entrypoint$/).length > 0 && { redirected: true }),
    };
  },
};
