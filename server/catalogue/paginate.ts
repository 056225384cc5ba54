/** The page that `requestUrl` asks for, in the shape of Laravel's paginator. */
export function paginate(rows: object[], perPage: number, requestUrl: string): object {
  const { origin, pathname, searchParams } = new URL(requestUrl);
  const path = origin + pathname;
  const asked = Number(searchParams.get('page'));
  const page = Number.isSafeInteger(asked) && asked >= 1 ? asked : 1;
  const lastPage = Math.max(1, Math.ceil(rows.length / perPage));
  const offset = (page - 1) * perPage;
  const data = rows.slice(offset, offset + perPage);

  const urlOf = (number: number): string => `${path}?page=${number}`;
  const previousUrl = page > 1 ? urlOf(page - 1) : null;
  const nextUrl = page < lastPage ? urlOf(page + 1) : null;
  const pageNumbers = Array.from({ length: lastPage }, (_, index) => index + 1);

  return {
    current_page: page,
    data,
    first_page_url: urlOf(1),
    from: data.length > 0 ? offset + 1 : null,
    last_page: lastPage,
    last_page_url: urlOf(lastPage),
    links: [
      { url: previousUrl, label: '&laquo; Previous', active: false },
      ...pageNumbers.map((number) => ({ url: urlOf(number), label: String(number), active: number === page })),
      { url: nextUrl, label: 'Next &raquo;', active: false },
    ],
    next_page_url: nextUrl,
    path,
    per_page: perPage,
    prev_page_url: previousUrl,
    to: data.length > 0 ? offset + data.length : null,
    total: rows.length,
  };
}
