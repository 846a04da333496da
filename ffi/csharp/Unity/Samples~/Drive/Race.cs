#nullable enable
using UnityEngine;

namespace Gripline.Unity.Samples
{
    /// <summary>Three laps against bots, in Gripline's own world.</summary>
    public sealed class Race : MonoBehaviour
    {
        private const string Setup = @"{""version"": 1, ""venue"": ""test_loop"", ""rules"": {""laps"": 3}, ""seats"": [
            {""car"": ""coupe"", ""driver"": ""racer"", ""skill"": 0.6, ""count"": 5},
            {""name"": ""Player"", ""car"": {""base"": ""coupe"", ""assists"": ""arcade""}}]}";

        private MatchRunner runner = null!;

        private void Start()
        {
            runner = gameObject.AddComponent<MatchRunner>();
            runner.HasEffects = true;
            runner.Load(Setup);
            gameObject.AddComponent<TouchControls>();
            ChaseCamera.OnMainCamera(transform);
            Light sun = new GameObject("Sun").AddComponent<Light>();
            (sun.type, sun.shadows) = (LightType.Directional, LightShadows.Soft);
            sun.transform.rotation = Quaternion.AngleAxis(50, Vector3.right);
        }

        private void OnGUI()
        {
            if (runner.Match is not Match match || runner.PlayerSeat is not int seat) return;
            Standing standing = match.Standings[seat];
            string caption = match.State.TimeS < 0
                ? $"{-match.State.TimeS:0.0}"
                : $"P{standing.Position}, {standing.Laps} of {match.State.Laps} laps, {match.Gauges[seat].SpeedMps * 3.6f:0} km/h";
            GUI.Label(new Rect(16, 16, 600, 48), $"{caption}\nWASD drives, Space is the handbrake, R puts the car back");
        }
    }
}
