#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using Numerics = System.Numerics;

namespace Gripline.Unity
{
    /// <summary>One static collider's pieces in the shared ground. While it has none, rays find it.</summary>
    internal sealed class SharedCollider
    {
        /// <summary>A scale that is worked out through rotations wavers by less than this share.</summary>
        private const float ScaleNoise = 1e-4f;
        /// <summary>One that changes its shape is left to rays until it has kept it for this long.</summary>
        private const float SettleS = 1;

        private readonly SharedGround ground;
        private readonly List<(int Number, Numerics.Matrix4x4 Offset)> pieces = new();
        private (UnityEngine.Object? Source, Vector3 Centre, Vector3 Size) outline;
        private Numerics.Matrix4x4 frame;
        private Vector3 scale;
        private int layer, labelRevision;
        private bool isLabelled;
        /// <summary>When to share it, or infinity if that has been tried.</summary>
        private double dueS;

        public SharedCollider(Collider collider, SharedGround ground)
        {
            (Collider, this.ground, Id) = (collider, ground, Collisions.IdOf(collider.gameObject));
            Note();
        }

        public Collider Collider { get; }
        public int Id { get; }
        public bool IsShared => pieces.Count > 0;
        /// <summary>When a car's search last found it.</summary>
        public double FoundS { get; set; }

        /// <summary>Shares it if that is due. Gives the reason if it cannot be shared.</summary>
        public string? Share(PhysicsSim car, double nowS)
        {
            if (nowS < dueS) return null;
            dueS = double.PositiveInfinity;
            Note();
            frame = ColliderShapes.Frame(Collider);
            try
            {
                foreach (GroundPiece piece in ColliderShapes.Read(Collider, car, label: null, takesHulls: true))
                {
                    pieces.Add((ground.Add(piece, frame, Id, 1u << layer, surfaceFromInputs: isLabelled), piece.Offset));
                }
                return null;
            }
            catch (Exception refusal) when (refusal is GriplineException or NotSupportedException)
            {
                Withdraw();
                return refusal.Message;
            }
        }

        /// <summary>Keeps its pieces where the collider is. It makes no garbage.</summary>
        public void Follow(double nowS)
        {
            Numerics.Matrix4x4 now = ColliderShapes.Frame(Collider);
            if (!IsShared || now == frame) return;
            frame = now;
            try
            {
                foreach ((int number, Numerics.Matrix4x4 offset) in pieces) ground.Place(number, offset * frame);
            }
            catch (GriplineException)
            {
                // It has gone out of range. Sharing it again will say so.
                Postpone(nowS);
            }
        }

        /// <summary>Looks for a change of shape, scale, layer or label. It makes no garbage.</summary>
        public void Review(double nowS)
        {
            var (was, wasScale, wasLayer, wasLabelled) = (outline, scale, layer, isLabelled);
            Note();
            bool isSameShape = ReferenceEquals(was.Source, outline.Source) && was.Centre == outline.Centre && was.Size == outline.Size
                && (scale - wasScale).magnitude <= ScaleNoise * scale.magnitude;
            if (!isSameShape) Postpone(nowS);
            else if (layer != wasLayer || isLabelled != wasLabelled) Renew();
        }

        public void Postpone(double nowS)
        {
            Withdraw();
            dueS = nowS + SettleS;
        }

        public void Renew()
        {
            Withdraw();
            dueS = 0;
        }

        public void Withdraw()
        {
            foreach ((int number, _) in pieces) ground.Remove(number);
            pieces.Clear();
        }

        private void Note()
        {
            (outline, scale, layer) = (ColliderShapes.Outline(Collider), Collider.transform.lossyScale, Collider.gameObject.layer);
            if (labelRevision != GroundSurface.Revision) (labelRevision, isLabelled) = (GroundSurface.Revision, GroundSurface.Of(Collider) != null);
        }
    }
}
