/** Something that stops the page, with the text that explains it to the user. */
export class Failure extends Error {
  /**
   * @param {string} key of the text
   * @param {unknown} [detail] for a bug report; not translated
   */
  constructor(key, detail = "") {
    super(String(detail));
    this.key = key;
  }
}
