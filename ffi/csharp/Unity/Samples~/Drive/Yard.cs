#nullable enable
using UnityEngine;
using UnityEngine.Rendering;

namespace Gripline.Unity.Samples
{
    /// <summary>A car on Unity's own physics, with ice, a ramp and crates to drive at.</summary>
    public sealed class Yard : MonoBehaviour
    {
        private const int Crates = 6;

        private CarController car = null!;

        private void Start()
        {
            Block("Ground", new Vector3(0, -0.5f, 0), new Vector3(600, 1, 600), Color.gray);
            Block("Ice", new Vector3(-25, 0, 50), new Vector3(30, 0.02f, 60), Color.white).AddComponent<GroundSurface>().Name = "ice";
            Block("Ramp", new Vector3(15, 0.4f, 50), new Vector3(6, 0.2f, 8), Color.yellow).transform.rotation = Quaternion.AngleAxis(-8, Vector3.right);
            for (int i = 0; i < Crates; i++)
            {
                Block("Crate", new Vector3(1.2f * i - 3, 0.5f, 80), Vector3.one, Color.yellow).AddComponent<Rigidbody>().mass = 30;
            }

            CarAsset coupe = ScriptableObject.CreateInstance<CarAsset>();
            (coupe.Base, coupe.Assists) = ("coupe", "arcade");
            car = new GameObject("Car").AddComponent<PlayerCar>().GetComponent<CarController>();
            car.Car = coupe;
        }

        private void Update()
        {
            if (car.TryGetComponent(out CarInput input) && input.Controls.Recover) car.Respawn(Vector3.zero, Quaternion.identity);
        }

        private void OnGUI()
        {
            string caption = $"{car.Gauges.SpeedMps * 3.6f:0} km/h, gear {car.Gauges.Gear}, engine {car.Gauges.HealthEngine:P0}";
            GUI.Label(new Rect(16, 16, 600, 48), $"{caption}\nWASD drives, Space is the handbrake, R goes back to the start");
        }

        private static GameObject Block(string name, Vector3 position, Vector3 size, Color colour)
        {
            GameObject block = GameObject.CreatePrimitive(PrimitiveType.Cube);
            (block.name, block.transform.position, block.transform.localScale) = (name, position, size);
            Material material = block.GetComponent<Renderer>().material;
            // In a player, a primitive comes with the built-in pipeline's shader.
            RenderPipelineAsset pipeline = GraphicsSettings.currentRenderPipeline;
            if (pipeline != null && pipeline.defaultShader != null) material.shader = pipeline.defaultShader;
            material.color = colour;
            return block;
        }
    }
}
