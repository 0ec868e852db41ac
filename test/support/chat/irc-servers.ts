import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from '../until';

// Real servers, where Debian installs them, each on loopback with its own folder.
const NGIRCD = '/usr/sbin/ngircd';
const INSPIRCD = '/usr/sbin/inspircd';
const ATHEME = '/usr/bin/atheme-services';
const NOBODY = 65_534;

/** `describe`, or a skipped one that says what is missing. In CI the tests fail instead. */
const needing = (packages: string, ...programs: string[]) =>
  process.env['CI'] || programs.every((program) => existsSync(program))
    ? describe
    : (title: string, tests: () => void) => {
        process.stderr.write(`Skipped the tests ${title}. They need: apt-get install ${packages}\n`);
        describe.skip(title, tests);
      };

export const withNgircd = needing('ngircd', NGIRCD);
export const withInspircd = needing('inspircd atheme-services', INSPIRCD, ATHEME);

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

const answers = (port: number) =>
  new Promise<boolean>((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy())));
    socket.on('error', () => resolve(false));
  });

export class IrcServer {
  private readonly directory = mkdtempSync(join(tmpdir(), 'encounter-log-irc-'));
  private running: ChildProcess[] = [];
  private commands: string[][] = [];

  private constructor(readonly port: number) {
    chmodSync(this.directory, 0o777);
  }

  /** It has no accounts. */
  static async ngircd(): Promise<IrcServer> {
    const server = new IrcServer(await freePort());
    const config = server.write(
      'ngircd.conf',
      `[Global]\nName = irc.test\nInfo = Test\nListen = 127.0.0.1\nPorts = ${server.port}\nMotdPhrase = Hello
      [Limits]\nMaxConnectionsIP = 0\nMaxPenaltyTime = 0\nMaxNickLength = 30
      [Options]\nDNS = no\nIdent = no\nPAM = no\nIncludeDir =\n`,
    );
    server.commands = [[NGIRCD, '--nodaemon', '--config', config]];
    return server;
  }

  /** With Atheme for accounts. It plays a channel's last lines to whoever joins, as many networks do. */
  static async inspircd(): Promise<IrcServer> {
    const [server, link] = [new IrcServer(await freePort()), await freePort()];
    const { directory, port } = server;
    const modules = 'cap ircv3 ircv3_accounttag ircv3_ctctags ircv3_msgid ircv3_servertime ircv3_batch chanhistory';
    const inspircd = server.write(
      'inspircd.conf',
      `<server name="irc.test" description="Test" network="Test" id="001">
      <admin name="Test" nick="test" email="test@irc.test">
      <path datadir="${directory}" logdir="${directory}" runtimedir="${directory}">
      <bind address="127.0.0.1" port="${port}" type="clients">
      <bind address="127.0.0.1" port="${link}" type="servers">
      <connect allow="*" resolvehostnames="no" useident="no" localmax="100" globalmax="100" recvq="64K"
        threshold="100000" fakelag="no">
      <dns server="127.0.0.1">
      <options defaultmodes="notH 20:1h">
      ${`${modules} services_account spanningtree sasl`.replace(/\S+/g, '<module name="$&">')}
      <link name="services.test" ipaddr="127.0.0.1" port="${link}" allowmask="127.0.0.1" sendpass="link" recvpass="link">
      <uline server="services.test" silent="yes">
      <sasl target="services.test">\n`,
    );
    const services = 'protocol/inspircd backend/opensex crypto/pbkdf2v2 nickserv/main nickserv/register';
    const atheme = server.write(
      'atheme.conf',
      `${`${services} nickserv/identify nickserv/logout saslserv/main saslserv/plain`.replace(/\S+/g, 'loadmodule "modules/$&";')}
      pbkdf2v2 { rounds = 10000; };
      serverinfo { name = "services.test"; desc = "Test"; numeric = "00A"; recontime = 1; netname = "Test";
        hidehostsuffix = "test"; adminname = "Test"; adminemail = "test@irc.test"; registeremail = "test@irc.test";
        loglevel = { error; }; maxlogins = 10; maxusers = 100; auth = none; casemapping = rfc1459; };
      uplink "irc.test" { host = "127.0.0.1"; port = ${link}; password = "link"; };
      nickserv { nick = "NickServ"; user = "NickServ"; host = "services.test"; real = "Nicks"; maxnicks = 5; };
      saslserv { nick = "SaslServ"; user = "SaslServ"; host = "services.test"; real = "SASL"; };
      general { commit_interval = 5; };\n`,
    );
    const files = ['-D', directory, '-l', join(directory, 'atheme.log'), '-p', join(directory, 'atheme.pid')];
    server.commands = [
      [INSPIRCD, '--config', inspircd, '--nofork', '--nopid', '--nolog'],
      [ATHEME, '-n', '-c', atheme, ...files],
    ];
    return server;
  }

  async start(): Promise<this> {
    for (const command of this.commands) {
      this.running.push(this.spawn(command));
      await until(() => answers(this.port), 10_000);
    }
    return this;
  }

  /** Kills the IRC server, as a crash would, and starts it again. Any services stay up, and link again by themselves. */
  async restart(meanwhile: () => Promise<unknown>): Promise<void> {
    await kill(this.running[0]);
    await meanwhile();
    this.running[0] = this.spawn(this.commands[0]);
    await until(() => answers(this.port), 10_000);
  }

  async stop(): Promise<void> {
    await Promise.all(this.running.map(kill));
    rmSync(this.directory, { recursive: true, force: true });
  }

  private spawn([program, ...args]: string[]): ChildProcess {
    const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
    return spawn(program, args, { stdio: 'ignore', cwd: this.directory, ...user });
  }

  private write(name: string, text: string): string {
    writeFileSync(join(this.directory, name), text);
    return join(this.directory, name);
  }
}

async function kill(child: ChildProcess): Promise<void> {
  if (child.exitCode === null && child.kill('SIGKILL')) await once(child, 'exit');
}
