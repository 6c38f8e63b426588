import { UPGRADE_COLLECTION } from '../src/analyzers/upgrade/collection.js';
import { BUILT_IN } from '../src/node/app/knowledge.js';
import { cataloguePages } from './catalogue-pages.js';
import { causeSchema } from './cause-schema.js';
import { guardRules } from './guard-rules.js';
import { rbacFiles } from './rbac.js';
import { reportSchema } from './report-schema.js';

/** The committed files that are made from the source, by path. */
export function generatedFiles(): Record<string, string> {
  return {
    ...cataloguePages(BUILT_IN.catalogue),
    'schema/cause.schema.json': causeSchema(),
    'schema/report.schema.json': reportSchema(),
    'deploy/chart/files/reader-rules.yaml': guardRules(BUILT_IN.vocabulary.kinds),
    ...rbacFiles(BUILT_IN.including(UPGRADE_COLLECTION).vocabulary.kinds),
  };
}
