/**
 * Stands in for piscina under jest, since a worker thread cannot load TypeScript sources. Tasks and results are
 * copied or moved, as between threads. test/e2e/serve.spec.ts tries the real thread, in the built service.
 */
export class Piscina {
  readonly queueSize = 0;

  constructor(private readonly options: { filename: string }) {}

  async run(task: unknown, { transferList }: { transferList?: ArrayBuffer[] } = {}): Promise<unknown> {
    const { default: handler } = await import(this.options.filename);
    return structuredClone(handler(structuredClone(task, { transfer: transferList })));
  }

  async destroy(): Promise<void> {}
}
