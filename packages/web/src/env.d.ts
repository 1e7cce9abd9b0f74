declare module "*.woff2" {
  const url: string;
  export default url;
}

/** Each picture's address in the site, by its path in `assets`. The site build fills this in. */
declare const PICTURE_URLS: Readonly<Record<string, string>>;

/** The same for the Journey's own pictures, which the first screens have no use for. */
declare const JOURNEY_PICTURE_URLS: Readonly<Record<string, string>>;

/** What the name of a picture's light copy starts with. Empty in a site that has none. */
declare const LIGHT_PREFIX: string;

/** The address of the script that works out hints, daily runs and post-mortems. The site build fills this in. */
declare const WORKER_URL: string;

/** The script of the worker that makes sounds. The site build fills this in. */
declare const SYNTHESIZER: string;

/** The Workshop's style sheet, and by id each world's files. The small world's id is empty. The site build fills this in. */
declare const WORKSHOP_URLS: { readonly styles: string; readonly sources: Readonly<Record<string, string>> };

/** Whether `wake dev` serves the page, which is then of no use offline. */
declare const IS_DEV: boolean;

declare module "core-js/modules/*";
