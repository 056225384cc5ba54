import { gradeIn } from '../pick-lists/kinds';
import type { DocumentType } from '../pick-lists/pick-list';
import { usualGradeOf } from './job';
import { fitOf, named, type Requirement } from './requirement';

/** The entry of the employer's catalogue that Add opens the form on. */
export function typeToAdd(
  requirement: Requirement,
  catalogue: DocumentType[],
  rank: string,
  picked?: string,
): DocumentType | undefined {
  const fitting = catalogue.map((type) => ({ type, fit: fitOf(requirement, named(type.name, type.id), rank, picked) }));
  const types = (['picked', 'is', 'covers'] as const).flatMap((best) =>
    fitting.filter(({ fit }) => fit === best).map(({ type }) => type),
  );
  const [first] = requirement.anyOf;
  const grade = (first && 'kind' in first && first.grade) || usualGradeOf(rank);
  return (
    types.find(({ id }) => requirement.catalogueIds?.includes(id)) ??
    types.find(({ name }) => grade && gradeIn(name)?.level === grade.level) ??
    types[0]
  );
}
