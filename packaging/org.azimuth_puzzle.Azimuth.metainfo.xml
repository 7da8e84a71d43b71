<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.azimuth_puzzle.Azimuth</id>
  <name>Azimuth</name>
  <summary>Puzzles in curved space</summary>
  <summary xml:lang="es">Puzles en un espacio curvo</summary>
  <developer_name>The Azimuth developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Azimuth is a puzzle game whose floors are pieces of sphere, plane and hyperbolic plane, sewn
      together. You see whatever your straight lines of sight meet: yourself from behind, one key
      in two places, or an eye that grows as you leave it.
    </p>
    <p xml:lang="es">
      Azimuth es un juego de puzles cuyos suelos son trozos de esfera, de plano y de plano
      hiperbólico cosidos entre sí. Ves lo que encuentran tus líneas de visión: tu propia espalda,
      una llave en dos sitios o un ojo que crece al alejarte.
    </p>
    <p>It has 134 levels and an editor, and needs no graphics card.</p>
    <p xml:lang="es">Tiene 134 niveles y un editor, y no necesita tarjeta gráfica.</p>
  </description>
  <launchable type="desktop-id">org.azimuth_puzzle.Azimuth.desktop</launchable>
  <provides>
    <binary>azimuth</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
