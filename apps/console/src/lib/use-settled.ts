import { useEffect, useState } from 'react';

/** The value, once it has stopped changing: for what is looked up while someone types. */
export function useSettled<Value extends string | number | undefined>(value: Value, milliseconds = 250): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}
