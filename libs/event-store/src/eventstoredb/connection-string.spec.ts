import { inspect } from 'node:util';
import { StoreMisconfigured } from '../errors';
import { parseConnectionString } from './connection-string';

describe('a connection string', () => {
  it('defaults to TLS on port 2113', () => {
    expect(parseConnectionString(' esdb://db.example/ ')).toMatchObject({
      hosts: [{ address: 'db.example', port: 2113 }],
      discover: false,
      channel: { insecure: false },
      credentials: undefined,
    });
  });

  it('may list a cluster, with encoded credentials and options in any case', () => {
    expect(parseConnectionString('esdb://svc:p%40ss:word@a:1,b,[::1]:3?TLS=false&gossipTimeout=3')).toMatchObject({
      hosts: [
        { address: 'a', port: 1 },
        { address: 'b', port: 2113 },
        { address: '[::1]', port: 3 },
      ],
      channel: { insecure: true },
      tuning: { gossipTimeout: 3 },
      credentials: { username: 'svc', password: 'p@ss:word' },
    });
  });

  it("may use the vendor's newer scheme, and discovery", () => {
    expect(parseConnectionString('kurrentdb+discover://cluster.example').discover).toBe(true);
  });

  it('loads the certificate that it names', () => {
    const { channel } = parseConnectionString(`esdb://a?tlsCAFile=${encodeURIComponent(__filename)}`);
    expect(String(channel.rootCertificate)).toContain('loads the certificate');
  });

  it.each([
    ['http://svc:hunter2@a', 'must look like'],
    ['esdb://svc:hunter2@hunter2@a', 'percent-encoded'],
    ['esdb://svc:hunter2/x@a', 'percent-encoded'],
    ['esdb://svc:12?hunter2@a', 'unknown option in place 1'],
    ['esdb://svc:hunter2', 'name:port'],
    ['esdb://svc:hunter2@a:99999', 'name:port'],
    ['esdb://hunter2@a', 'both a user and a password'],
    ['esdb://svc:hunter2%@a', '%25'],
    ['esdb://svc:hunter2@a?tls=false&tlsVerifyCert=false', 'unknown option in place 2'],
    ['esdb://svc:hunter2@a?tls=no', 'tls=true or tls=false'],
    ['esdb://svc:hunter2@a?gossipTimeout=soon', 'whole number for gossipTimeout'],
    ['esdb://svc:hunter2@a?nodePreference=follower', 'nodePreference=leader'],
    ['esdb://svc:hunter2@a?tlsCAFile=missing.crt', 'tlsCAFile that cannot be read'],
    ['esdb://svc:hunter2@a?userCertFile=user.crt', 'together'],
  ])('such as %s is refused without showing the password', (url, reason) => {
    let refusal: unknown;
    try {
      parseConnectionString(url);
    } catch (error) {
      refusal = error;
    }
    expect(refusal).toBeInstanceOf(StoreMisconfigured);
    expect(inspect(refusal)).toContain(reason);
    expect(inspect(refusal)).not.toContain('hunter2');
  });
});
