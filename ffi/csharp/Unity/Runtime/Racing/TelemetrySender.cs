#nullable enable
using System;
using System.IO;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>
    /// Writes the telemetry of the <see cref="CarController"/> or <see cref="MatchRunner"/> on this object to a CSV file, and sends
    /// it to dashboards. It reads its fields when it is enabled. What is left empty is off.
    /// </summary>
    [AddComponentMenu("Gripline/Telemetry Sender")]
    public sealed class TelemetrySender : MonoBehaviour
    {
        [Tooltip("A file to write, within Application.persistentDataPath unless its path is absolute. It is replaced at each start.")]
        public string Csv = "";
        [Tooltip("Where to send OutGauge packets, such as 127.0.0.1:4444.")]
        public string OutGauge = "";
        [Tooltip("If it is not negative, each OutGauge packet ends with it, and has 96 bytes and not 92.")]
        public int OutGaugeId = -1;
        [Tooltip("Where to send Forza Dash packets, such as 127.0.0.1:5300.")]
        public string Forza = "";
        [Range(1, 1000)] public float RateHz = 60;
        [Tooltip("The seat of a Match Runner. -1 is the player's.")]
        public int Seat = -1;

        [NonSerialized] private bool isOpened;
        private ErrorLog errors;

        /// <summary>What it writes with, for its counts. Null while it is off.</summary>
        public Telemetry? Telemetry { get; private set; }

        private void Start() => Open();

        private void LateUpdate()
        {
            Open();
            if (Telemetry == null) return;
            try
            {
                if (TryGetComponent(out CarController car))
                {
                    if (!((IDrawnCar)car).IsRunning) Telemetry.Pause();
                }
                else if (TryGetComponent(out MatchRunner runner) && runner.View is Match match) Telemetry.Record(match, Seat >= 0 ? Seat : runner.PlayerSeat ?? 0);
                else
                {
                    if (runner != null && runner.View != null) errors.Report(this, "a snapshot client or a rollback session has no telemetry");
                    Telemetry.Pause();
                }
            }
            catch (GriplineException refusal)
            {
                errors.Report(this, refusal.Message);
            }
        }

        private void OnDisable()
        {
            if (Telemetry != null && TryGetComponent(out CarController car) && car.Core.Telemetry == Telemetry) car.Core.Telemetry = null;
            Telemetry?.Dispose();
            (Telemetry, isOpened) = (null, false);
            errors.Clear();
        }

        private void Open()
        {
            if (isOpened) return;
            isOpened = true;
            (string? csv, string? outGauge, string? forza) = (Given(Csv), Given(OutGauge), Given(Forza));
            if ((csv ?? outGauge ?? forza) == null) return;
            if (!TryGetComponent(out CarController car) && !TryGetComponent(out MatchRunner _))
            {
                errors.Report(this, "TelemetrySender needs a Car Controller or a Match Runner on its object");
                return;
            }
            try
            {
                Telemetry = new Telemetry(csv == null ? null : Path.Combine(Application.persistentDataPath, csv), outGauge, forza, RateHz, OutGaugeId < 0 ? null : OutGaugeId);
                if (car != null) car.Core.Telemetry = Telemetry;
            }
            catch (Exception refusal) when (refusal is GriplineException or ArgumentException)
            {
                errors.Report(this, refusal.Message);
            }
        }

        private static string? Given(string field) => string.IsNullOrWhiteSpace(field) ? null : field.Trim();
    }
}
