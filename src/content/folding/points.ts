// A point in Well-Known Text, as a latitude and a longitude.
import type { Triple } from '../../rdf/graph';
import { entityValue, type Link } from '../meaning';
import type { Data } from '../reading';
import { among, fieldName, propertyCalled } from './fields';
import nodes from './nodes.json';

const WKT = 'http://www.opengis.net/ont/geosparql#wktLiteral';
/** CRS84, which is GeoSPARQL's default, has the longitude first. Files that name EPSG 4326 use either order. */
const POINT =
  /^\s*(?:<https?:\/\/www\.opengis\.net\/def\/crs\/OGC\/1\.3\/CRS84>\s*)?POINT\s*\(\s*(-?\d+(?:\.\d+)?)\s+(-?\d+(?:\.\d+)?)\s*\)\s*$/i;

/** Undefined unless it is certain which number is which. */
export function pointLinkOf(triple: Triple, { graph, schema }: Data): Link | undefined {
  const { subject, predicate, object } = triple;
  if (object.termType !== 'Literal' || object.datatype.value !== WKT) return undefined;
  const [, east, north] = POINT.exec(object.value) ?? [];
  const isOnEarth = Math.abs(Number(east)) <= 180 && Math.abs(Number(north)) <= 90;
  if (!isOnEarth || graph.about(subject).some(among(nodes.referenceSystems))) return undefined;
  return {
    property: fieldName(triple).endsWith('wkt')
      ? { ...propertyCalled('coordinates', 'identifiers'), isLabel: true }
      : schema.property(predicate),
    value: entityValue({ key: object.key, kind: 'text', text: `latitude ${north}, longitude ${east}` }),
  };
}
