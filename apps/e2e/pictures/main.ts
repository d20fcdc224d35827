import './icons';
import './screenshots';
