// From the recogniser's likelihoods, for each step along a line and each character, to text.

export interface Letter {
  character: string;
  /** Its place among a step's likelihoods. */
  index: number;
}

export interface Alphabet {
  size: number;
  letters: Letter[];
}

export interface Spelling {
  text: string;
  confidence: number;
}

const LATIN = /^[\x20-\x7e\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u017f]*$/;

/** The model's characters are a blank, the lines of its dictionary and a space. Most are Chinese, and are left out. */
export function alphabetOf(dictionary: string): Alphabet {
  const characters = ['', ...dictionary.split('\n').filter(Boolean), ' '];
  const letters = characters
    .map((character, index) => ({ character: character.normalize('NFKC'), index }))
    .filter(({ character }) => LATIN.test(character));
  return { size: characters.length, letters };
}

export function spell(likelihoods: Float32Array, { size, letters }: Alphabet): Spelling {
  const read: { character: string; likelihood: number }[] = [];
  for (let start = 0; start < likelihoods.length; start += size) {
    let best = { character: '', likelihood: 0 };
    for (const { character, index } of letters) {
      const likelihood = likelihoods[start + index] ?? 0;
      if (likelihood > best.likelihood) best = { character, likelihood };
    }
    // A character may last for several steps. A doubled one has a blank between.
    const last = read.at(-1);
    if (last?.character === best.character) last.likelihood = Math.max(last.likelihood, best.likelihood);
    else read.push(best);
  }
  const marks = read.filter(({ character }) => character.trim());
  return {
    text: read.map(({ character }) => character).join(''),
    confidence: marks.reduce((sum, { likelihood }) => sum + likelihood, 0) / Math.max(1, marks.length),
  };
}
