#nullable enable
using UnityEditor;
using UnityEngine;

namespace Gripline.Unity.Inspectors
{
    /// <summary>Roads, gates and stop lines, which have nothing else to be seen by.</summary>
    internal static class RoadGizmos
    {
        private const GizmoType Always = GizmoType.NonSelected | GizmoType.Selected;

        [DrawGizmo(Always)]
        private static void DrawRoad(RoadPath road, GizmoType type)
        {
            Transform points = road.transform;
            Gizmos.color = Color.yellow;
            for (int i = 0; i < points.childCount; i++)
            {
                Vector3 point = points.GetChild(i).position;
                Gizmos.DrawWireSphere(point, road.WidthM / 2);
                if (road.Closed || i + 1 < points.childCount) Gizmos.DrawRay(point, points.GetChild((i + 1) % points.childCount).position - point);
            }
        }

        [DrawGizmo(Always)]
        private static void DrawGate(CourseMarker gate, GizmoType type)
        {
            Gizmos.color = Color.white;
            Gizmos.DrawWireSphere(gate.transform.position, gate.RadiusM);
            Gizmos.DrawRay(gate.transform.position, gate.transform.forward * gate.RadiusM);
        }

        [DrawGizmo(Always)]
        private static void DrawLine(StopLine line, GizmoType type)
        {
            Vector3 across = line.transform.rotation * Vector3.right * line.WidthM;
            Gizmos.color = line.IsClosed ? Color.yellow : Color.gray;
            Gizmos.DrawRay(line.transform.position - across * 0.5f, across);
            Gizmos.DrawRay(line.transform.position, line.transform.forward);
        }
    }
}
