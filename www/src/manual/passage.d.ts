/** What a search can find: the text under one heading of one page. */
export interface Passage {
  address: string;
  page: string;
  heading: string;
  text: string;
}
