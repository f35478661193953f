/** The library's own models. Where none is the default for a kind and a language, the shipped one is used. */
import { renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { PithError } from '#shared/errors';
import type { Model, ModelFacts } from '#shared/models';
import type { Library } from './connection';
import { makeFolder, modelPath } from './folders';

const SHIPPED_LANGUAGE = 'en';

/** What a model can be the default for. */
type Role = Pick<ModelFacts, 'kind' | 'language'>;
export type DefaultModel = Role & { fingerprint: string };

type Row = Omit<Model, 'isDefault'> & { isDefault: number; facts: string };

const SELECT = `SELECT fingerprint, name, kind, language, is_default AS isDefault, run_id AS runId,
  added_at AS addedAt, facts FROM models`;

function toModel({ facts, isDefault, ...columns }: Row): Model {
  return { ...JSON.parse(facts), ...columns, shipped: false, isDefault: isDefault > 0 };
}

export function listOwnModels(library: Library): Model[] {
  return library.rows<Row>(`${SELECT} ORDER BY id DESC`).map(toModel);
}

export function findOwnModel(library: Library, fingerprint: string): Model | undefined {
  const row = library.row<Row>(`${SELECT} WHERE fingerprint = ?`, fingerprint);
  return row && toModel(row);
}

export function listDefaults(library: Library): DefaultModel[] {
  return library.rows('SELECT kind, language, fingerprint FROM models WHERE is_default');
}

/** A shipped model has no row, so choosing it leaves none of the library's own as the default. */
export function setDefault(library: Library, model: DefaultModel): void {
  library.run(
    'UPDATE models SET is_default = (fingerprint = @fingerprint) WHERE kind = @kind AND language = @language',
    model,
  );
}

/** In a language that no shipped model serves, any model of the library's is better than none. */
function fillDefault(library: Library, role: Role): void {
  if (role.language === SHIPPED_LANGUAGE) return;
  library.run(
    `UPDATE models SET is_default = 1 WHERE id =
       (SELECT id FROM models WHERE kind = @kind AND language = @language ORDER BY is_default DESC, id DESC)`,
    role,
  );
}

/** Moves the file at `path`, which is inside the library, among its models. One that is there already stays as it is. */
export function addModel(
  library: Library,
  { path, name, runId = null }: { path: string; name: string; runId?: number | null },
  { fingerprint, kind, language, ...facts }: ModelFacts,
): Model {
  if (!findOwnModel(library, fingerprint)) {
    library.run(
      `INSERT INTO models (fingerprint, name, kind, language, run_id, added_at, facts)
       VALUES (?, ?, ?, ?, (SELECT id FROM runs WHERE id = ?), ?, ?)`,
      ...[fingerprint, name, kind, language, runId, Date.now(), JSON.stringify(facts)],
    );
    fillDefault(library, { kind, language });
  }
  const target = modelPath(library, fingerprint);
  makeFolder(dirname(target));
  renameSync(path, target);
  return findOwnModel(library, fingerprint)!;
}

export function renameModel(library: Library, fingerprint: string, name: string): void {
  library.run('UPDATE models SET name = ? WHERE fingerprint = ?', name, fingerprint);
}

/** Remove its file once this is committed. */
export function deleteModel(library: Library, model: DefaultModel): void {
  library.run('DELETE FROM models WHERE fingerprint = @fingerprint', model);
  fillDefault(library, model);
}

export const noSuchModel = (fingerprint: string): PithError =>
  new PithError('not-found', `There is no model ${fingerprint}. It may have been deleted`);
