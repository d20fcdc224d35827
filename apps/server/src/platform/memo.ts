/** Makes the value for a key once. When full it forgets everything, and what is in use comes back. */
export function createMemo<Value>(mostKept: number): (key: string, make: () => Value) => Value {
  const kept = new Map<string, Value>();
  return (key, make) => {
    let value = kept.get(key);
    if (value === undefined) {
      value = make();
      if (kept.size >= mostKept) kept.clear();
      kept.set(key, value);
    }
    return value;
  };
}
