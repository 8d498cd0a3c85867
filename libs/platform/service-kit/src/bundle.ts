/** The folder in which the build puts the server's code, its worker scripts and the level files. */
export class Bundle {
  constructor(private readonly folder = new URL('.', import.meta.url)) {}

  file(name: string): URL {
    return new URL(name, this.folder);
  }
}
