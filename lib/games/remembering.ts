/**
 * Gives a pure function a memory, so that what every seat's view has in common is worked out once. Arguments are
 * compared by identity, which is sound since a state is never changed. An answer lasts as long as its first argument.
 */
export function remembering<Key extends object, Rest extends readonly unknown[], Answer>(
  work: (key: Key, ...rest: Rest) => Answer,
): (key: Key, ...rest: Rest) => Answer {
  const known = new WeakMap<Key, { readonly rest: Rest; readonly answer: Answer }>();
  return (key, ...rest) => {
    const last = known.get(key);
    if (last?.rest.every((argument, place) => argument === rest[place])) return last.answer;
    const answer = work(key, ...rest);
    known.set(key, { rest, answer });
    return answer;
  };
}
