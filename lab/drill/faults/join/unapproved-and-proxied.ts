import type { Exercise } from '../../fault.js';
import autoApprovalDeleted from './auto-approval-deleted.js';
import proxyWithoutNoProxy from './proxy-without-no-proxy.js';

export default [autoApprovalDeleted, proxyWithoutNoProxy] satisfies Exercise;
