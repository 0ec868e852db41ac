const PREFIX = 'encounter-log.';

/** A value that the browser keeps. Where storage is forbidden, it lasts as long as the page. */
export class Saved {
  private readonly name: string;
  private value: string | null = null;

  constructor(name: string) {
    this.name = PREFIX + name;
    try {
      this.value = localStorage.getItem(this.name);
    } catch {
      // Storage is forbidden.
    }
  }

  /** Every value whose name begins so. */
  static forgetAll(prefix: string): void {
    try {
      for (const name of Object.keys(localStorage)) if (name.startsWith(PREFIX + prefix)) localStorage.removeItem(name);
    } catch {
      // Storage is forbidden.
    }
  }

  get(): string | null {
    return this.value;
  }

  /** False if the browser would not store it. */
  set(value: string | null): boolean {
    this.value = value;
    try {
      if (value === null) localStorage.removeItem(this.name);
      else localStorage.setItem(this.name, value);
      return true;
    } catch {
      // Storage is forbidden, or full.
      return false;
    }
  }

  onChangeInAnotherTab(listener: () => void): void {
    addEventListener('storage', ({ key, newValue }) => {
      if (key !== this.name) return;
      this.value = newValue;
      listener();
    });
  }
}
