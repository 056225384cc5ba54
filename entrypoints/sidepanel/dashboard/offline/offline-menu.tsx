export { OfflineLine as OfflineMenu } from '@/components/offline/offline-line';
