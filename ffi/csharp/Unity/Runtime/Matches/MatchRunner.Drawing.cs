#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Gripline.Unity
{
    // The objects that show the match.
    public sealed partial class MatchRunner
    {
        /// <summary>Hues this far apart stay distinct for any number of seats.</summary>
        private const float HueStep = 0.618034f;

        /// <summary>By seat, what each car was built for. It is empty until the scene has been built.</summary>
        private readonly List<int> revisions = new List<int>();
        // Unity carries these over a reload of the scripts.
        private List<MatchCar> cars = new List<MatchCar>();
        private List<Transform> ropes = new List<Transform>();
        private VenueView? venue;
        [System.NonSerialized] private bool isBuilt;

        /// <summary>What is drawn for each seat. Changing a seat's car or driver replaces a blockout, but not a prefab's copy.</summary>
        public IReadOnlyList<MatchCar> Cars => cars;

        /// <summary>It is added to each seat in choosing a blockout's colour.</summary>
        internal int FirstHue { get; set; }

        private void Draw(MatchView view)
        {
            Records<CarPose> poses = view.Poses;
            bool stale = !isBuilt || poses.Count != revisions.Count;
            for (int seat = 0; seat < poses.Count && !stale; seat++) stale = poses[seat].Revision != revisions[seat];
            if (stale) Build(view);
            for (int seat = 0; seat < poses.Count; seat++)
            {
                if (cars[seat] == null) continue;
                cars[seat].Pose(view, poses[seat]);
                if (!poses[seat].Present && cars[seat].Trailer != null) cars[seat].Trailer!.gameObject.SetActive(false);
            }
            foreach (CarPose pose in view.Trailers)
            {
                if ((uint)pose.Seat < cars.Count && cars[pose.Seat] != null && cars[pose.Seat].Trailer != null) cars[pose.Seat].Trailer!.Pose(view, pose);
            }
            DrawRopes(view);
            if (venue != null) venue.Follow(view);
        }

        private void DrawRopes(MatchView view)
        {
            int count = 0;
            foreach (Link link in view.Links)
            {
                if (link.RopeM == 0) continue;
                if (count == ropes.Count) ropes.Add(Blockout.Rope(transform));
                Blockout.Stretch(ropes[count++], transform.TransformPoint(link.From.ToUnity()), transform.TransformPoint(link.To.ToUnity()));
            }
            RemoveRopesFrom(count);
        }

        private void Build(MatchView view)
        {
            MatchDescription described = view.Describe();
            // A rally's next stage shows as a change in every seat.
            if (!isBuilt || described.Rally != null) BuildVenue(view);
            isBuilt = true;
            RemoveCarsFrom(described.Seats.Count);
            if (view == Match) PlayerSeat = null;
            for (int seat = 0; seat < described.Seats.Count; seat++)
            {
                if (view == Match && described.Seats[seat] is { Present: true, Driver: "person" }) PlayerSeat ??= seat;
                int revision = view.Poses[seat].Revision;
                if (seat < revisions.Count && revisions[seat] == revision) continue;
                if (seat == cars.Count) cars.Add(null!);
                if (seat == revisions.Count) revisions.Add(0);
                (cars[seat], revisions[seat]) = (BuildSeat(view, seat, described.Seats[seat]), revision);
            }
        }

        private void BuildVenue(MatchView view)
        {
            RemoveVenue();
            venue = DrawVenue ? Child("Venue").AddComponent<VenueView>() : null;
            if (venue != null && !isOnCourse) venue.Build(view);
        }

        private MatchCar BuildSeat(MatchView view, int seat, SeatDescription described)
        {
            MatchCar? trailer = cars[seat] != null ? cars[seat].Trailer : null;
            MatchCar car = BuildCar(cars[seat], CarPrefab, described.Car, seat);
            car.name = described.Name;
            car.Fit(view, seat, described.Car, isTrailer: false);
            car.Trailer = null;
            if (described.Car.Trailer is CarDescription towed)
            {
                car.Trailer = BuildCar(trailer, TrailerPrefab, towed, seat);
                car.Trailer.name = $"{described.Name} Trailer";
                car.Trailer.Fit(view, seat, towed, isTrailer: true);
            }
            else Remove(trailer);
            return car;
        }

        private MatchCar BuildCar(MatchCar? old, MatchCar? prefab, CarDescription described, int seat)
        {
            if (prefab != null) return old != null ? old : Instantiate(prefab, transform);
            Remove(old);
            MatchCar car = Child("Car").AddComponent<MatchCar>();
            car.WheelMeshes = Blockout.Car(described, car.transform, Color.HSVToRGB((FirstHue + seat) * HueStep % 1, 0.75f, 0.85f));
            if (!HasEffects) return car;
            car.gameObject.AddComponent<SkidMarks>();
            if (described.Coupling != null) return car;
            car.gameObject.AddComponent<CarSound>();
            car.gameObject.AddComponent<CarDents>();
            car.gameObject.AddComponent<CarDebris>();
            return car;
        }

        private GameObject Child(string name)
        {
            var child = new GameObject(name);
            child.transform.SetParent(transform, false);
            return child;
        }

        private void TellOfHit(in MatchEvent impact)
        {
            Tell(impact.Seat, impact.Value);
            Tell(impact.OtherSeat, impact.Value);

            void Tell(int seat, float closingMps)
            {
                if ((uint)seat < cars.Count && cars[seat] != null) cars[seat].TellOfHit(closingMps);
            }
        }

        private void ReleaseCars()
        {
            foreach (MatchCar car in cars)
            {
                if (car != null) car.Release();
            }
            revisions.Clear();
            isBuilt = false;
        }

        private void RemoveCars()
        {
            RemoveCarsFrom(0);
            RemoveRopesFrom(0);
        }

        private void RemoveCarsFrom(int first)
        {
            for (int seat = cars.Count - 1; seat >= first; seat--)
            {
                if (cars[seat] != null) Remove(cars[seat].Trailer);
                Remove(cars[seat]);
                cars.RemoveAt(seat);
                if (seat < revisions.Count) revisions.RemoveAt(seat);
            }
        }

        private void RemoveRopesFrom(int first)
        {
            for (int i = ropes.Count - 1; i >= first; i--)
            {
                Destroy(ropes[i].gameObject);
                ropes.RemoveAt(i);
            }
        }

        private void RemoveVenue()
        {
            if (venue != null) Destroy(venue.gameObject);
            venue = null;
        }

        private static void Remove(MatchCar? car)
        {
            if (car == null) return;
            car.Release();
            Destroy(car.gameObject);
        }
    }
}
