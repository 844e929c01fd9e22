/** Written in front of the service worker by the server. */
declare const RELEASE: { base: string; files: string[] };
