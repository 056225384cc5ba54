// The NIK is half of what signs a person in, so no CV may carry it. It is also the number of the KTP, of a newer
// NPWP and of a newer driving licence, and some clinics use it for their certificates.

/** Every run of sixteen digits, also with spaces or punctuation between them. Runs may overlap. */
const SIXTEEN_DIGITS = /(?<!\d)(?=(\d(?:[ .\p{Pd}/]?\d){15})(?!\d))/gu;
/** Province and district, the day of birth (plus 40 for a woman), its month and year, and a serial number. */
const NIK = /^[1-9]\d{5}(?:[04][1-9]|[1256]\d|[37][01])(?:0[1-9]|1[0-2])\d{6}$/;
/** A seafarer's certificate has sixteen digits too, which begin with Indonesia's calling code. */
const CERTIFICATE_PREFIX = '62';

const digitsOf = (text: string): string => text.replace(/\D/g, '');
const runsIn = (text: string): string[] => [...text.matchAll(SIXTEEN_DIGITS)].flatMap(([, run]) => run ?? []);

/** The numbers of private papers that may be the NIK, or the family card's own. */
export function secretNumbersIn(numbers: string[]): string[] {
  return numbers.flatMap(runsIn).map(digitsOf);
}

/** Takes out each of the `secrets`, and whatever else has the form of a NIK. */
export function withoutNik(text: string, secrets: string[], { isCertificateNumber = false } = {}): string {
  const isNik = (digits: string): boolean =>
    secrets.includes(digits) || (NIK.test(digits) && !(isCertificateNumber && digits.startsWith(CERTIFICATE_PREFIX)));
  return runsIn(text)
    .filter((run) => isNik(digitsOf(run)))
    .reduce((rest, run) => rest.replace(run, ''), text);
}
