/** A value that the browser keeps. Where storage is forbidden, it lasts as long as the page. */
export class Saved {
  private readonly name: string;
  private value: string | null = null;

  constructor(name: string) {
    this.name = `encounter-log.${name}`;
    try {
      this.value = localStorage.getItem(this.name);
    } catch {
      // Storage is forbidden.
    }
  }

  get(): string | null {
    return this.value;
  }

  set(value: string | null): void {
    this.value = value;
    try {
      if (value === null) localStorage.removeItem(this.name);
      else localStorage.setItem(this.name, value);
    } catch {
      // Storage is forbidden, or full.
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
