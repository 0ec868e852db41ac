import { Moon, Sun } from 'lucide-react';
import { useState } from 'react';
import { Saved } from '../lib/saved';
import { Button } from '../ui';

const savedTheme = new Saved('theme');
const systemTheme = () => (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');

export function applySavedTheme(): void {
  document.documentElement.dataset['theme'] = savedTheme.get() ?? '';
}

export function ThemeSwitch() {
  const [theme, setTheme] = useState(savedTheme.get() ?? systemTheme());
  const other = theme === 'dark' ? 'light' : 'dark';
  const change = () => {
    // Choosing the system's theme again goes back to following it.
    savedTheme.set(other === systemTheme() ? null : other);
    applySavedTheme();
    setTheme(other);
  };
  return (
    <Button
      variant="quiet"
      icon={other === 'dark' ? Moon : Sun}
      aria-label={`Use the ${other} theme`}
      onClick={change}
    />
  );
}
