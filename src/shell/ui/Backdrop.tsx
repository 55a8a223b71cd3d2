/** A scene that fills the screen behind a menu. The styles show the picture that suits the game's shape. */
export function Backdrop({ wide, tall }: { wide: string; tall: string }) {
  return (
    <div className="dda-backdrop">
      <img className="dda-wide-only" src={wide} alt="" />
      <img className="dda-tall-only" src={tall} alt="" />
    </div>
  );
}
