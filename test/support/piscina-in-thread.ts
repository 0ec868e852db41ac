export const [transferableSymbol, valueSymbol] = [Symbol('transferable'), Symbol('value')];
export const move = (task) => task;

/**
 * Stands in for piscina under jest, since a worker thread cannot load TypeScript sources. Tasks and results are
 * copied or moved, as between threads. test/e2e/serve.spec.ts tries the real thread, in the built service.
 */
export class Piscina {
  readonly queueSize = 0;

  constructor(private readonly options: { filename: string }) {}

  async run(task: object, { transferList }: { transferList?: ArrayBuffer[] } = {}): Promise<unknown> {
    const { default: handler } = await import(this.options.filename);
    const transfer = task[transferableSymbol] ?? transferList;
    return structuredClone(handler(structuredClone(task[valueSymbol] ?? task, { transfer })));
  }

  async destroy(): Promise<void> {}
}
