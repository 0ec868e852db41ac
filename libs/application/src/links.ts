/** Links into the console. A secret goes in the fragment, which a browser sends to no server and no proxy logs. */
export class Links {
  /** The origin is never taken from a request's Host header, which its sender chooses. */
  constructor(private readonly origin: () => string) {}

  to(path: string): string {
    return this.origin() + path;
  }

  signIn(key: string): string {
    return this.to(`/sign-in#key=${encodeURIComponent(key)}`);
  }

  invitation(token: string): string {
    return this.to(`/join#token=${token}`);
  }
}
