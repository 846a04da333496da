#nullable enable
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>Says what the colliders of this object and its children are made of. It outranks the names of their materials.</summary>
    [AddComponentMenu("Gripline/Ground Surface"), DisallowMultipleComponent]
    public class GroundSurface : MonoBehaviour
    {
        [Tooltip("A built-in surface, or one of the car's own.")]
        [Shelf("surfaces")] public string Name = "gravel";

        /// <summary>Goes up when one comes or goes, so that wheels look again at the collider that they are on.</summary>
        internal static int Revision { get; set; }

        /// <summary>The nearest one above a collider, unless that is disabled.</summary>
        internal static GroundSurface? Of(Collider collider)
        {
            GroundSurface label = collider.GetComponentInParent<GroundSurface>();
            return label != null && label.enabled ? label : null;
        }

        /// <summary>Override it where the surface varies. It is asked for each wheel of a <see cref="CarController"/> in each tick.</summary>
        public virtual string NameAt(in RaycastHit hit) => Name;

        protected virtual void OnEnable() => Revision++;

        protected virtual void OnDisable() => Revision++;
    }
}
