/**
 * Reads the two forms that package.json's `engines` uses, since the `semver` package is not installed yet.
 * @param {string} version Such as `22.13.1`
 * @param {string} range Such as `^20.19 || >=22.13`
 */
export function isInRange(version, range) {
  const [major, minor] = version.split('.').map(Number);
  return range.split('||').some((part) => {
    const bound = /^(\^|>=)(\d+)\.(\d+)$/.exec(part.trim());
    if (!bound) throw new Error(`Cannot read "${part.trim()}". Write it as ^major.minor or >=major.minor.`);
    const [, operator, lowestMajor, lowestMinor] = bound;
    if (major === Number(lowestMajor)) return minor >= Number(lowestMinor);
    return operator === '>=' && major > Number(lowestMajor);
  });
}
