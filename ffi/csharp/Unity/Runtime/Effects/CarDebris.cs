#nullable enable
using System;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>
    /// Shows the parts that fall off the car on this object or above it, until they are repaired. A lost wheel is a copy of the
    /// wheel's mesh, and any other part is a box. Those of a <see cref="CarController"/> are rigid bodies, and a match moves its own.
    /// </summary>
    [AddComponentMenu("Gripline/Car Debris"), DisallowMultipleComponent]
    public sealed class CarDebris : MonoBehaviour
    {
        private const int Parts = (int)Part.Suspension + 1;

        [Tooltip("Whether a part that is no wheel is drawn as a box. Turn it off to give it your own mesh in PartFell.")]
        public bool DrawsBoxes = true;
        public Color Colour = Color.gray;

        private readonly GameObject?[] pieces = new GameObject?[Parts];
        /// <summary>It stays true for a piece that the game has destroyed.</summary>
        private readonly bool[] isOff = new bool[Parts];
        private IDrawnCar? car;

        /// <summary>A part has fallen off, and this object moves as it does. You may destroy it.</summary>
        public event Action<Part, GameObject>? PartFell;

        /// <summary>The object of a part that is off, or null.</summary>
        public GameObject? PieceOf(Part part) => pieces[(int)part] != null ? pieces[(int)part] : null;

        private void OnEnable()
        {
            car = GetComponentInParent<IDrawnCar>();
            if (car is CarController hosted) hosted.Happened += Throw;
        }

        private void OnDisable()
        {
            if (car is CarController hosted) hosted.Happened -= Throw;
            for (int part = 0; part < Parts; part++) Mend((Part)part);
        }

        private void LateUpdate()
        {
            if (car == null && DrawnCars.Above(this) != null) OnEnable();
            if (car?.Description is not CarDescription description) return;
            for (int part = 0; part < Parts; part++)
            {
                if (!isOff[part]) continue;
                if (car.Gauges.Health((Part)part) > 0) Mend((Part)part);
                // A blockout is made anew at each change to the car.
                else ShowWheel(description, (Part)part, false);
            }
            if (car is not MatchCar { IsTrailer: false, View: MatchView match } seated) return;
            foreach (Debris debris in match.Debris)
            {
                if (debris.Seat == seated.Seat) Follow(debris, seated.transform.parent, description);
            }
        }

        private void Follow(in Debris debris, Transform runner, CarDescription description)
        {
            bool isNew = !isOff[(int)debris.Part];
            GameObject? piece = isNew ? Make(description, debris.Part, debris.Size.SizeToUnity(), runner) : pieces[(int)debris.Part];
            if (piece == null) return;
            (piece.transform.localPosition, piece.transform.localRotation) = (debris.Position.ToUnity(), debris.Orientation.ToUnity());
            if (isNew) Announce(debris.Part, piece);
        }

        private void Throw(CarEvent happened)
        {
            if (happened.Kind != EventKind.PartOff || isOff[happened.Number]) return;
            (var hosted, var part) = ((CarController)car!, (Part)happened.Number);
            isOff[happened.Number] = true;
            // An earlier listener has respawned the car, so there is nowhere to throw the part from.
            if (hosted.Host!.Ticked == null) return;
            ThrownPart thrown = hosted.Core.Sim.ThrowPart(part);
            PartDescription shape = hosted.Core.Description.Parts[happened.Number];
            GameObject piece = Make(hosted.Core.Description, part, shape.SizeM.SizeToUnity(), null);
            piece.transform.SetPositionAndRotation(thrown.Position.ToUnity(), hosted.transform.rotation);
            piece.AddComponent<DebrisBody>().Launch(shape, thrown, hosted);
            Announce(part, piece);
        }

        private GameObject Make(CarDescription description, Part part, Vector3 size, Transform? parent)
        {
            GameObject piece = pieces[(int)part] = new GameObject($"Debris {part}");
            isOff[(int)part] = true;
            piece.transform.SetParent(parent, false);
            Transform? wheel = WheelMesh(description, part);
            if (wheel != null)
            {
                Transform copy = Instantiate(wheel, piece.transform);
                (copy.localPosition, copy.localRotation, copy.localScale) = (default, Quaternion.Inverse(car!.Transform.rotation) * wheel.rotation, wheel.lossyScale);
                Blockout.CopyPaint(wheel, copy);
                ShowWheel(description, part, false);
            }
            else if (DrawsBoxes) Blockout.Shape(PrimitiveType.Cube, "Box", piece.transform, Colour, default, size);
            return piece;
        }

        private void Announce(Part part, GameObject piece) => Listeners.Tell(PartFell, part, piece, this);

        private void Mend(Part part)
        {
            if (!isOff[(int)part]) return;
            Destroy(pieces[(int)part]);
            (pieces[(int)part], isOff[(int)part]) = (null, false);
            if (car?.Description is CarDescription description) ShowWheel(description, part, true);
        }

        private Transform? WheelMesh(CarDescription description, Part part) =>
            description.WheelOf(part) is int wheel && wheel < car!.WheelMeshes.Length ? car.WheelMeshes[wheel] : null;

        private void ShowWheel(CarDescription description, Part part, bool isOn)
        {
            Transform? wheel = WheelMesh(description, part);
            if (wheel != null && wheel.gameObject.activeSelf != isOn) wheel.gameObject.SetActive(isOn);
        }
    }
}
