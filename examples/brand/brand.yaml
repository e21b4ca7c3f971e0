brand:
  logo: brand/logo.svg
  notice: © 2027 Faro Games. All rights reserved.
  ink: "#12303b"
  card-size: {tv: [63, 88]}
  backs: {exam: brand/back.svg}
  colours: {
    individual: "#f0e2c0", everyone: "#8fc7c0", challenges: "#e8705a", exam: "#24566a", tv: "#f4b942",
    school: "#7fae8e", kiosk: "#e89a8a", park: "#d9b45b", living-room: "#6fa8c0", bedroom: "#a79ac0"
  }
