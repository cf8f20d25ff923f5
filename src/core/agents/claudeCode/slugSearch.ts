import type { Host } from '../../host';
import { MAX_SLUG_LENGTH } from './limits';
import { dashed, slugsOf } from './storeLocation';

const MAX_LISTINGS = 400;

/** Finds the folders that encode to a slug, entering only those whose path the slug begins with. */
export class SlugSearch {
  private readonly listings = new Map<string, readonly { path: string; prefixes: readonly string[] }[]>();

  constructor(private readonly host: Host) {}

  foldersOf(slug: string): string[] {
    const drive = /^([a-z])--/i.exec(slug)?.[1]?.toUpperCase();
    const top = this.host.platform === 'win32' ? drive && `${drive}:\\` : slug.startsWith('-') && '/';
    return top ? this.search(top, this.fold(slug)) : [];
  }

  private search(folder: string, slug: string): string[] {
    const isMatch = slugsOf(this.host, folder).some((own) => this.fold(own) === slug);
    if (isMatch) return [folder];
    return this.subfoldersOf(folder)
      .filter(({ prefixes }) => prefixes.some((prefix) => `${slug}-`.startsWith(prefix)))
      .flatMap(({ path }) => this.search(path, slug));
  }

  private subfoldersOf(folder: string): readonly { path: string; prefixes: readonly string[] }[] {
    const known = this.listings.get(folder);
    if (known || this.listings.size >= MAX_LISTINGS) return known ?? [];
    // Slugs are made of real paths, so no link is part of one.
    const subfolders = (this.host.list(folder) ?? []).filter(({ kind, isLink }) => kind === 'directory' && !isLink).map(({ name }) => {
      const path = this.host.path.join(folder, name);
      const spellings = this.host.platform === 'darwin' ? [path.normalize('NFC'), path.normalize('NFD')] : [path];
      return { path, prefixes: spellings.map((spelling) => this.fold(`${dashed(spelling)}-`.slice(0, MAX_SLUG_LENGTH))) };
    });
    this.listings.set(folder, subfolders);
    return subfolders;
  }

  private fold(slug: string): string {
    return this.host.platform === 'win32' ? slug.toLowerCase() : slug;
  }
}
