/** The value of a `data-tone` attribute, which sets `--tone` and `--tone-wash`. */
export type Tone = 'red' | 'orange' | 'yellow' | 'green' | 'blue' | 'grey';
