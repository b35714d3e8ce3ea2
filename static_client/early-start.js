// On a later visit, Python starts while the page is still loading. On the first, its download waits
// for the first request, so as not to slow the home screen.

import { startWorkerEarly } from "./new-worker.js";

if (navigator.serviceWorker?.controller) startWorkerEarly();
