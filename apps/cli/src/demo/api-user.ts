/** Someone calling the service with their key. The demo is made through the public API alone. */
export class ApiUser {
  constructor(
    private readonly baseUrl: string,
    readonly key: string | undefined,
    readonly id = '',
  ) {}

  as(key: string | undefined, id?: string): ApiUser {
    return new ApiUser(this.baseUrl, key, id);
  }

  async call<Answer = { id: string }>(method: string, path: string, body?: object): Promise<Answer> {
    const response = await fetch(this.baseUrl + path, {
      method,
      headers: { 'content-type': 'application/json', ...(this.key && { authorization: `Bearer ${this.key}` }) },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`The demo's ${method} ${path} was refused: ${await response.text()}`);
    return (await response.json()) as Answer;
  }

  post<Answer = { id: string }>(path: string, body: object): Promise<Answer> {
    return this.call('POST', path, body);
  }
}
