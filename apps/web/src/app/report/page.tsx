export { ReportScreen as default } from '../../report/ReportScreen';
