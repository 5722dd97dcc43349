/** Numbers the second and later of those that share a title, as in "Week 3 (2)", so that a menu tells them apart. */
export function withDistinctTitles<T extends { title: string }>(items: readonly T[]): T[] {
  const given = new Set(items.map(({ title }) => title));
  const taken = new Set<string>();
  return items.map((item) => {
    let { title } = item;
    for (let number = 2; taken.has(title) || (title !== item.title && given.has(title)); number++) {
      title = `${item.title} (${number})`;
    }
    taken.add(title);
    return { ...item, title };
  });
}
