export { wordListRoutes } from './routes';
