#nullable enable
using System;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>
    /// Runs a <see cref="Gripline.Match"/> in Gripline's own world, and draws it under this object. Unity's physics
    /// takes no part.
    /// </summary>
    [AddComponentMenu("Gripline/Match Runner"), DisallowMultipleComponent]
    // After scripts that set the controls in their own Update.
    [DefaultExecutionOrder(100)]
    public sealed partial class MatchRunner : MonoBehaviour
    {
        [Tooltip("The JSON of a set-up, a save or a recording.")]
        [TextArea(6, 30)] public string Setup =
            "{\n  \"version\": 1,\n  \"venue\": \"test_loop\",\n  \"rules\": {\"laps\": 3},\n"
            + "  \"seats\": [{\"name\": \"Player\"}, {\"driver\": \"racer\", \"count\": 5}]\n}";
        [Tooltip("The same from a file, in its place.")]
        public TextAsset? SetupFile;
        [Tooltip("The static colliders and Course Markers under this object become the venue, in place of the set-up's.")]
        public Transform? Course;
        [Tooltip("Whether it loads its set-up as the scene starts.")]
        public bool LoadsOnStart = true;
        [Tooltip("Copied for each seat. With none, cars are drawn as boxes.")]
        public MatchCar? CarPrefab;
        [Tooltip("Copied for each trailer that comes with a seat's car. With none, they are drawn as boxes.")]
        public MatchCar? TrailerPrefab;
        [Tooltip("Whether cars that are drawn as boxes get sound, skid marks, dents and debris.")]
        public bool HasEffects;
        [Tooltip("Whether to draw the ground, the walls, the props and the ball, in plain colours. A Course draws its own ground.")]
        public bool DrawVenue = true;

        /// <summary>By seat. Those of bots are ignored.</summary>
        [NonSerialized] public readonly Controls[] Controls = new Controls[Match.MaxSeats];

        // Unity carries these over a reload of the scripts.
        private string saveOverReload = "";
        private bool isOnCourse;

        /// <summary>A lap, a goal, an impact or the like. Its position is in Gripline's <see cref="Axes"/>.</summary>
        public event Action<MatchEvent>? Happened;

        /// <summary>
        /// The match that it runs, with its records and commands in Gripline's <see cref="Axes"/>. Null before the first frame,
        /// if the set-up was refused, and while it only shows another.
        /// </summary>
        public Match? Match { get; private set; }

        /// <summary>What it draws: its own <see cref="Match"/>, or what <see cref="Show"/> gave it.</summary>
        public MatchView? View { get; private set; }

        /// <summary>The seat that input and the chase camera go to: the first person's, or the one that <see cref="Show"/> gave.</summary>
        public int? PlayerSeat { get; private set; }

        /// <summary>Starts a match in place of any other, on the <see cref="Course"/> if there is one.</summary>
        /// <exception cref="GriplineException">The set-up was refused, and the old match goes on.</exception>
        /// <exception cref="ArgumentException">The course was. The message names the object.</exception>
        public void Load(string setup) => Run(Course != null ? SceneCourse.Read(Course, transform).ToMatch(setup) : new Match(setup), Course != null);

        /// <summary>The same, for a match that you have made. It is freed from here.</summary>
        public void Run(Match match) => Run(match ?? throw new ArgumentNullException(nameof(match)), onCourse: false);

        /// <summary>
        /// Draws something that you advance and free yourself, such as a snapshot client or a rollback session, in place of any
        /// match. Call it again when that one's scene changes, and with null before you free it.
        /// </summary>
        public void Show(MatchView? view, int? playerSeat = null)
        {
            if (view != null && view == Match) throw new ArgumentException("the runner already draws its own match", nameof(view));
            bool isSame = view == View;
            Free();
            if (!isSame) RemoveCars();
            (View, PlayerSeat, isOnCourse) = (view, playerSeat, false);
            if (view != null) Draw(view);
            else RemoveVenue();
        }

        private void Start()
        {
            if (View == null && LoadsOnStart) Try(() => Load(SetupFile != null ? SetupFile.text : Setup));
        }

        private void Update()
        {
            if (View == null && !string.IsNullOrEmpty(saveOverReload)) Try(() => Run(new Match(saveOverReload), isOnCourse));
            if (View is not MatchView view) return;
            Match?.Advance(Controls.AsSpan(0, view.State.SeatCount), Time.deltaTime);
            Draw(view);
            foreach (MatchEvent happened in view.Events)
            {
                // A listener may have started another match.
                if (view != View) return;
                if (happened.Kind == EventKind.Impact) TellOfHit(happened);
                Listeners.Tell(Happened, happened, this);
            }
            // Its owner may not advance it before the next frame, which would then tell the same events.
            if (view != Match) view.Refresh();
        }

        private void OnDestroy() => Free();

        private void Run(Match match, bool onCourse)
        {
            if (match == Match) return;
            Free();
            RemoveCars();
            (View, Match, isOnCourse) = (match, match, onCourse);
            Reload.Before += FreeForReload;
            Draw(match);
        }

        private void Try(Action load)
        {
            try
            {
                load();
            }
            catch (Exception refusal) when (refusal is GriplineException or ArgumentException)
            {
                Debug.LogError($"Gripline: {name}: {refusal.Message}", this);
            }
            saveOverReload = "";
        }

        private void FreeForReload()
        {
            try
            {
                saveOverReload = Match?.Save() ?? "";
            }
            finally
            {
                Free();
            }
        }

        private void Free()
        {
            Reload.Before -= FreeForReload;
            Match?.Dispose();
            (Match, View, PlayerSeat) = (null, null, null);
            ReleaseCars();
        }
    }
}
