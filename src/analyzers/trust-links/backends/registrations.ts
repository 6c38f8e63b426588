import type { ClusterView } from '../../../core/diagnosis/cluster-view.js';
import {
  booleanAt,
  fieldsAt,
  listAt,
  numberAt,
  textAt,
  type Fields,
} from '../../../core/snapshot/fields.js';
import {
  API_SERVICE,
  CRD,
  MUTATING_WEBHOOKS,
  VALIDATING_WEBHOOKS,
} from '../../../core/snapshot/kinds.js';
import { isBeingDeleted, type KubeObject } from '../../../core/snapshot/objects.js';
import { dialledAt, HTTPS_PORT } from '../../../core/support/addresses.js';
import { EXTENSION_CONFIG, whatExtensionBlocks } from './extensions.js';

/** An object's order to call a server, and to trust a caBundle in doing so. */
export interface Registration {
  object: KubeObject;
  caller: string;
  /** "webhook validate.example.com". */
  title: string;
  /** The name that the caller verifies. */
  host: string;
  port: number;
  /** Absent when it is called by URL. */
  service?: { namespace: string; name: string };
  /** In base64. */
  caBundle: string;
  /** Absent when the caller goes on without an answer. */
  blocks?: string;
}

const API_SERVER = 'the API server';

function targetOf(config: Fields): Pick<Registration, 'host' | 'port' | 'service'> | undefined {
  const name = textAt(config, 'service.name');
  const namespace = textAt(config, 'service.namespace');
  if (name && namespace) {
    const port = numberAt(config, 'service.port') ?? HTTPS_PORT;
    return { host: `${name}.${namespace}.svc`, port, service: { namespace, name } };
  }
  return dialledAt(textAt(config, 'url'));
}

function registered(
  object: KubeObject,
  config: Fields,
  role: Pick<Registration, 'caller' | 'title' | 'blocks'>,
): Registration[] {
  const target = targetOf(config);
  if (!target || object.partial || isBeingDeleted(object)) return [];
  return [{ object, ...role, ...target, caBundle: textAt(config, 'caBundle') ?? '' }];
}

export function admissionWebhooks(object: KubeObject): Registration[] {
  const isOpenByDefault = textAt(object.body, 'apiVersion')?.endsWith('/v1beta1');
  return listAt(object.body, 'webhooks').flatMap((webhook) => {
    const policy = textAt(webhook, 'failurePolicy') ?? (isOpenByDefault ? 'Ignore' : 'Fail');
    const refuses = policy === 'Fail' && listAt(webhook, 'rules').length > 0;
    return registered(object, fieldsAt(webhook, 'clientConfig'), {
      caller: API_SERVER,
      title: `webhook ${textAt(webhook, 'name') ?? object.name}`,
      blocks: refuses ? 'the writes that it admits are refused' : undefined,
    });
  });
}

function conversionWebhook(object: KubeObject): Registration[] {
  if (textAt(object.body, 'spec.conversion.strategy') !== 'Webhook') return [];
  const converts = listAt(object.body, 'spec.versions').length !== 1;
  return registered(object, fieldsAt(object.body, 'spec.conversion.webhook.clientConfig'), {
    caller: API_SERVER,
    title: `the conversion webhook of ${object.name}`,
    blocks: converts ? `${object.name} cannot be converted between versions` : undefined,
  });
}

function aggregatedApi(object: KubeObject): Registration[] {
  if (booleanAt(object.body, 'spec.insecureSkipTLSVerify')) return [];
  return registered(object, fieldsAt(object.body, 'spec'), {
    caller: API_SERVER,
    title: `APIService ${object.name}`,
    blocks: 'requests to that API fail',
  });
}

function runtimeExtension(object: KubeObject, cluster: ClusterView): Registration[] {
  return registered(object, fieldsAt(object.body, 'spec.clientConfig'), {
    caller: 'Cluster API',
    title: `runtime extension ${object.name}`,
    blocks: whatExtensionBlocks(object, cluster),
  });
}

export function registrationsIn(cluster: ClusterView): Registration[] {
  return [
    ...cluster.objects(EXTENSION_CONFIG).flatMap((object) => runtimeExtension(object, cluster)),
    ...cluster.objects(VALIDATING_WEBHOOKS).flatMap(admissionWebhooks),
    ...cluster.objects(MUTATING_WEBHOOKS).flatMap(admissionWebhooks),
    ...cluster.objects(API_SERVICE).flatMap(aggregatedApi),
    ...cluster.objects(CRD).flatMap(conversionWebhook),
  ];
}
